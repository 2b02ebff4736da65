class Solution {
  func solveNQueens(_ n: Int) -> [[String]] {
    var solutions: [[String]] = []
    let empty = [Character](repeating: ".", count: n)
    var board = Array(repeating: empty, count: n)
    var cols = Set<Int>()
    var diagonals = Set<Int>()
    var antidiagonals = Set<Int>()

    func backtrack(_ row: Int) {
      if row == n {
        solutions.append(board.map { String($0) }) // @solution
        return
      }
      for col in 0..<n {
        if cols.contains(col) { continue } // @column
        if diagonals.contains(row - col) { continue } // @diagonal
        if antidiagonals.contains(row + col) { continue } // @antidiagonal
        board[row][col] = "Q" // @place
        cols.insert(col) // @place
        diagonals.insert(row - col) // @place
        antidiagonals.insert(row + col) // @place
        backtrack(row + 1) // @explore
        board[row][col] = "." // @backtrack
        cols.remove(col) // @backtrack
        diagonals.remove(row - col) // @backtrack
        antidiagonals.remove(row + col) // @backtrack
      }
    }

    backtrack(0) // @start
    return solutions
  }
}
