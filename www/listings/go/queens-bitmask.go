package main

import (
	"bytes"
	"math/bits"
)

func solveNQueens(n int) [][]string {
	solutions := [][]string{}
	board := make([][]byte, n)
	for r := range board {
		board[r] = bytes.Repeat([]byte("."), n)
	}
	full := 1<<n - 1

	var backtrack func(int, int, int, int)
	backtrack = func(row, cols, diagonals, antidiagonals int) {
		if row == n {
			solutions = append(solutions, rows(board)) // @solution
			return
		}
		attacked := cols | diagonals | antidiagonals
		available := full &^ attacked
		for available != 0 {
			bit := available & -available // @place
			col := bits.TrailingZeros(uint(bit))
			board[row][col] = 'Q'      // @place
			backtrack(row+1, cols|bit, // @explore
				(diagonals|bit)<<1, (antidiagonals|bit)>>1)
			board[row][col] = '.' // @backtrack
			available ^= bit      // @backtrack
		}
	}

	backtrack(0, 0, 0, 0) // @start
	return solutions
}

func rows(board [][]byte) (text []string) {
	for _, r := range board {
		text = append(text, string(r))
	}
	return text
}
