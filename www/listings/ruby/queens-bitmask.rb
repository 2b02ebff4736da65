def solve_n_queens(n)
  solutions = []
  board = Array.new(n) { "." * n }
  full = (1 << n) - 1

  backtrack = lambda do |row, cols, diagonals, antidiagonals|
    if row == n
      solutions << board.map(&:dup) # @solution
      return
    end
    available = full & ~(cols | diagonals | antidiagonals)
    until available.zero?
      bit = available & -available # @place
      col = bit.bit_length - 1
      board[row][col] = "Q" # @place
      backtrack.call(row + 1, cols | bit, # @explore
                     (diagonals | bit) << 1,
                     (antidiagonals | bit) >> 1)
      board[row][col] = "." # @backtrack
      available ^= bit # @backtrack
    end
  end

  backtrack.call(0, 0, 0, 0) # @start
  solutions
end
