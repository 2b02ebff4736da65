class Solution {
  func solveNQueens(_ n: Int) -> [[String]] {
    var solutions: [[String]] = []
    let empty = [Character](repeating: ".", count: n)
    var board = Array(repeating: empty, count: n)
    let full = (1 << n) - 1

    func backtrack(
      _ row: Int, _ cols: Int,
      _ diagonals: Int, _ antidiagonals: Int
    ) {
      if row == n {
        solutions.append(board.map { String($0) }) // @solution
        return
      }
      let attacked = cols | diagonals | antidiagonals
      var available = full & ~attacked
      while available != 0 {
        let bit = available & -available // @place
        let col = bit.trailingZeroBitCount
        board[row][col] = "Q" // @place
        backtrack( // @explore
          row + 1, cols | bit,
          (diagonals | bit) << 1,
          (antidiagonals | bit) >> 1)
        board[row][col] = "." // @backtrack
        available ^= bit // @backtrack
      }
    }

    backtrack(0, 0, 0, 0) // @start
    return solutions
  }
}
