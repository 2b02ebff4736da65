class Solution {
  fun solveNQueens(n: Int): List<List<String>> {
    val solutions = mutableListOf<List<String>>()
    val board = Array(n) { CharArray(n) { '.' } }
    val full = -1 ushr (32 - n)

    fun backtrack(
      row: Int,
      cols: Int,
      diagonals: Int,
      antidiagonals: Int,
    ) {
      if (row == n) {
        solutions.add(board.map { String(it) }) // @solution
        return
      }
      val attacked = cols or diagonals or antidiagonals
      var available = full and attacked.inv()
      while (available != 0) {
        val bit = available and -available // @place
        val col = bit.countTrailingZeroBits()
        board[row][col] = 'Q' // @place
        backtrack( // @explore
          row + 1,
          cols or bit,
          (diagonals or bit) shl 1,
          (antidiagonals or bit) ushr 1,
        )
        board[row][col] = '.' // @backtrack
        available = available xor bit // @backtrack
      }
    }

    backtrack(0, 0, 0, 0) // @start
    return solutions
  }
}
