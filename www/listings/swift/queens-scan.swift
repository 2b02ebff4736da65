class Solution {
  func solveNQueens(_ n: Int) -> [[String]] {
    var solutions: [[String]] = []
    let empty = [Character](repeating: ".", count: n)
    var board = Array(repeating: empty, count: n)

    func isSafe(_ row: Int, _ col: Int) -> Bool {
      for d in 1..<row + 1 {
        if board[row - d][col] == "Q" { return false } // @column
      }
      for d in 1..<min(row, col) + 1 {
        if board[row - d][col - d] == "Q" { return false } // @diagonal
      }
      for d in 1..<min(row + 1, n - col) {
        if board[row - d][col + d] == "Q" { return false } // @antidiagonal
      }
      return true
    }

    func backtrack(_ row: Int) {
      if row == n {
        solutions.append(board.map { String($0) }) // @solution
        return
      }
      for col in 0..<n where isSafe(row, col) {
        board[row][col] = "Q" // @place
        backtrack(row + 1) // @explore
        board[row][col] = "." // @backtrack
      }
    }

    backtrack(0) // @start
    return solutions
  }
}
