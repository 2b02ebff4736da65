import scala.collection.mutable

object Solution {
  def solveNQueens(n: Int): List[List[String]] = {
    val solutions = mutable.ListBuffer[List[String]]()
    val board = Array.fill(n, n)('.')
    val full = -1 >>> (32 - n)

    def backtrack(row: Int, cols: Int,
        diagonals: Int, antidiagonals: Int): Unit =
      if (row == n) {
        solutions += board.map(_.mkString).toList // @solution
      } else {
        val attacked = cols | diagonals | antidiagonals
        var available = full & ~attacked
        while (available != 0) {
          val bit = available & -available // @place
          val col = Integer.numberOfTrailingZeros(bit)
          board(row)(col) = 'Q' // @place
          backtrack(row + 1, cols | bit, // @explore
            (diagonals | bit) << 1,
            (antidiagonals | bit) >>> 1)
          board(row)(col) = '.' // @backtrack
          available ^= bit // @backtrack
        }
      }

    backtrack(0, 0, 0, 0) // @start
    solutions.toList
  }
}
