def solve_n_queens(n)
  solutions = []
  board = Array.new(n) { "." * n }
  cols = Array.new(n, false)
  diagonals = Array.new(2 * n - 1, false)
  antidiagonals = Array.new(2 * n - 1, false)

  backtrack = lambda do |row|
    if row == n
      solutions << board.map(&:dup) # @solution
      return
    end
    n.times do |col|
      next if cols[col] # @column
      next if diagonals[row - col + n - 1] # @diagonal
      next if antidiagonals[row + col] # @antidiagonal

      board[row][col] = "Q" # @place
      cols[col] = true # @place
      diagonals[row - col + n - 1] = true # @place
      antidiagonals[row + col] = true # @place
      backtrack.call(row + 1) # @explore
      board[row][col] = "." # @backtrack
      cols[col] = false # @backtrack
      diagonals[row - col + n - 1] = false # @backtrack
      antidiagonals[row + col] = false # @backtrack
    end
  end

  backtrack.call(0) # @start
  solutions
end
