def solve_n_queens(n)
  solutions = []
  board = Array.new(n) { "." * n }

  backtrack = lambda do |row|
    if row == n
      solutions << board.map(&:dup) # @solution
      return
    end
    n.times do |col|
      next unless safe?(board, row, col)

      board[row][col] = "Q" # @place
      backtrack.call(row + 1) # @explore
      board[row][col] = "." # @backtrack
    end
  end

  backtrack.call(0) # @start
  solutions
end

def safe?(board, row, col)
  1.upto(row) do |d|
    return false if board[row - d][col] == "Q" # @column
  end
  1.upto([row, col].min) do |d|
    return false if board[row - d][col - d] == "Q" # @diagonal
  end
  1.upto([row, board.size - 1 - col].min) do |d|
    return false if board[row - d][col + d] == "Q" # @antidiagonal
  end
  true
end
