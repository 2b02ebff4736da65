import scala.collection.mutable

object Solution {
  def solveNQueens(n: Int): List[List[String]] = {
    val solutions = mutable.ListBuffer[List[String]]()
    val board = Array.fill(n, n)('.')

    def isSafe(row: Int, col: Int): Boolean = {
      val up = 1 to row
      val left = 1 to row.min(col)
      val right = 1 to row.min(n - 1 - col)
      !up.exists(d => board(row - d)(col) == 'Q') && // @column
      !left.exists(d => board(row - d)(col - d) == 'Q') && // @diagonal
      !right.exists(d => board(row - d)(col + d) == 'Q') // @antidiagonal
    }

    def backtrack(row: Int): Unit =
      if (row == n) {
        solutions += board.map(_.mkString).toList // @solution
      } else {
        for (col <- 0 until n if isSafe(row, col)) {
          board(row)(col) = 'Q' // @place
          backtrack(row + 1) // @explore
          board(row)(col) = '.' // @backtrack
        }
      }

    backtrack(0) // @start
    solutions.toList
  }
}
