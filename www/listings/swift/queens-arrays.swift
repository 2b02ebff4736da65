class Solution {
  func solveNQueens(_ n: Int) -> [[String]] {
    var solutions: [[String]] = []
    let empty = [Character](repeating: ".", count: n)
    var board = Array(repeating: empty, count: n)
    var cols = Array(repeating: false, count: n)
    var diagonals = Array(repeating: false, count: 2 * n - 1)
    var antidiagonals = diagonals

    func backtrack(_ row: Int) {
      if row == n {
        solutions.append(board.map { String($0) }) // @solution
        return
      }
      for col in 0..<n {
        if cols[col] { continue } // @column
        if diagonals[row - col + n - 1] { continue } // @diagonal
        if antidiagonals[row + col] { continue } // @antidiagonal
        board[row][col] = "Q" // @place
        cols[col] = true // @place
        diagonals[row - col + n - 1] = true // @place
        antidiagonals[row + col] = true // @place
        backtrack(row + 1) // @explore
        board[row][col] = "." // @backtrack
        cols[col] = false // @backtrack
        diagonals[row - col + n - 1] = false // @backtrack
        antidiagonals[row + col] = false // @backtrack
      }
    }

    backtrack(0) // @start
    return solutions
  }
}
