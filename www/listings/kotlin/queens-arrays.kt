class Solution {
  fun solveNQueens(n: Int): List<List<String>> {
    val solutions = mutableListOf<List<String>>()
    val board = Array(n) { CharArray(n) { '.' } }
    val cols = BooleanArray(n)
    val diagonals = BooleanArray(2 * n - 1)
    val antidiagonals = BooleanArray(2 * n - 1)

    fun backtrack(row: Int) {
      if (row == n) {
        solutions.add(board.map { String(it) }) // @solution
        return
      }
      for (col in 0 until n) {
        if (cols[col]) continue // @column
        if (diagonals[row - col + n - 1]) continue // @diagonal
        if (antidiagonals[row + col]) continue // @antidiagonal
        board[row][col] = 'Q' // @place
        cols[col] = true // @place
        diagonals[row - col + n - 1] = true // @place
        antidiagonals[row + col] = true // @place
        backtrack(row + 1) // @explore
        board[row][col] = '.' // @backtrack
        cols[col] = false // @backtrack
        diagonals[row - col + n - 1] = false // @backtrack
        antidiagonals[row + col] = false // @backtrack
      }
    }

    backtrack(0) // @start
    return solutions
  }
}
