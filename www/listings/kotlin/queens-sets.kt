class Solution {
  fun solveNQueens(n: Int): List<List<String>> {
    val solutions = mutableListOf<List<String>>()
    val board = Array(n) { CharArray(n) { '.' } }
    val cols = mutableSetOf<Int>()
    val diagonals = mutableSetOf<Int>()
    val antidiagonals = mutableSetOf<Int>()

    fun backtrack(row: Int) {
      if (row == n) {
        solutions.add(board.map { String(it) }) // @solution
        return
      }
      for (col in 0 until n) {
        if (col in cols) continue // @column
        if (row - col in diagonals) continue // @diagonal
        if (row + col in antidiagonals) continue // @antidiagonal
        board[row][col] = 'Q' // @place
        cols.add(col) // @place
        diagonals.add(row - col) // @place
        antidiagonals.add(row + col) // @place
        backtrack(row + 1) // @explore
        board[row][col] = '.' // @backtrack
        cols.remove(col) // @backtrack
        diagonals.remove(row - col) // @backtrack
        antidiagonals.remove(row + col) // @backtrack
      }
    }

    backtrack(0) // @start
    return solutions
  }
}
