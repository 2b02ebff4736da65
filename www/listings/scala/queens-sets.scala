import scala.collection.mutable

object Solution {
  def solveNQueens(n: Int): List[List[String]] = {
    val solutions = mutable.ListBuffer[List[String]]()
    val board = Array.fill(n, n)('.')
    val cols = mutable.Set[Int]()
    val diagonals = mutable.Set[Int]()
    val antidiagonals = mutable.Set[Int]()

    def backtrack(row: Int): Unit =
      if (row == n) {
        solutions += board.map(_.mkString).toList // @solution
      } else {
        for {
          col <- 0 until n
          if !cols(col) // @column
          if !diagonals(row - col) // @diagonal
          if !antidiagonals(row + col) // @antidiagonal
        } {
          board(row)(col) = 'Q' // @place
          cols += col // @place
          diagonals += row - col // @place
          antidiagonals += row + col // @place
          backtrack(row + 1) // @explore
          board(row)(col) = '.' // @backtrack
          cols -= col // @backtrack
          diagonals -= row - col // @backtrack
          antidiagonals -= row + col // @backtrack
        }
      }

    backtrack(0) // @start
    solutions.toList
  }
}
