class Solution {
  fun solveNQueens(n: Int): List<List<String>> {
    val solutions = mutableListOf<List<String>>()
    val board = Array(n) { CharArray(n) { '.' } }

    fun isSafe(row: Int, col: Int): Boolean {
      for (d in 1..row)
        if (board[row - d][col] == 'Q') return false // @column
      for (d in 1..minOf(row, col))
        if (board[row - d][col - d] == 'Q') return false // @diagonal
      for (d in 1..minOf(row, n - 1 - col))
        if (board[row - d][col + d] == 'Q') return false // @antidiagonal
      return true
    }

    fun backtrack(row: Int) {
      if (row == n) {
        solutions.add(board.map { String(it) }) // @solution
        return
      }
      for (col in 0 until n) {
        if (!isSafe(row, col)) continue
        board[row][col] = 'Q' // @place
        backtrack(row + 1) // @explore
        board[row][col] = '.' // @backtrack
      }
    }

    backtrack(0) // @start
    return solutions
  }
}
