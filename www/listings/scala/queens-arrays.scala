import scala.collection.mutable

object Solution {
  def solveNQueens(n: Int): List[List[String]] = {
    val solutions = mutable.ListBuffer[List[String]]()
    val board = Array.fill(n, n)('.')
    val cols = Array.fill(n)(false)
    val diagonals = Array.fill(2 * n - 1)(false)
    val antidiagonals = Array.fill(2 * n - 1)(false)

    def backtrack(row: Int): Unit =
      if (row == n) {
        solutions += board.map(_.mkString).toList // @solution
      } else {
        for {
          col <- 0 until n
          if !cols(col) // @column
          if !diagonals(row - col + n - 1) // @diagonal
          if !antidiagonals(row + col) // @antidiagonal
        } {
          board(row)(col) = 'Q' // @place
          cols(col) = true // @place
          diagonals(row - col + n - 1) = true // @place
          antidiagonals(row + col) = true // @place
          backtrack(row + 1) // @explore
          board(row)(col) = '.' // @backtrack
          cols(col) = false // @backtrack
          diagonals(row - col + n - 1) = false // @backtrack
          antidiagonals(row + col) = false // @backtrack
        }
      }

    backtrack(0) // @start
    solutions.toList
  }
}
