require "set"

def solve_n_queens(n)
  solutions = []
  board = Array.new(n) { "." * n }
  cols = Set.new
  diagonals = Set.new
  antidiagonals = Set.new

  backtrack = lambda do |row|
    if row == n
      solutions << board.map(&:dup) # @solution
      return
    end
    n.times do |col|
      next if cols.include?(col) # @column
      next if diagonals.include?(row - col) # @diagonal
      next if antidiagonals.include?(row + col) # @antidiagonal

      board[row][col] = "Q" # @place
      cols.add(col) # @place
      diagonals.add(row - col) # @place
      antidiagonals.add(row + col) # @place
      backtrack.call(row + 1) # @explore
      board[row][col] = "." # @backtrack
      cols.delete(col) # @backtrack
      diagonals.delete(row - col) # @backtrack
      antidiagonals.delete(row + col) # @backtrack
    end
  end

  backtrack.call(0) # @start
  solutions
end
