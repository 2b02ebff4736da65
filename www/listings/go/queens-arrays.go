package main

import "bytes"

func solveNQueens(n int) [][]string {
	solutions := [][]string{}
	board := make([][]byte, n)
	for r := range board {
		board[r] = bytes.Repeat([]byte("."), n)
	}
	cols := make([]bool, n)
	diagonals := make([]bool, 2*n-1)
	antidiagonals := make([]bool, 2*n-1)

	var backtrack func(row int)
	backtrack = func(row int) {
		if row == n {
			solutions = append(solutions, rows(board)) // @solution
			return
		}
		for col := range n {
			if cols[col] { // @column
				continue
			}
			if diagonals[row-col+n-1] { // @diagonal
				continue
			}
			if antidiagonals[row+col] { // @antidiagonal
				continue
			}
			board[row][col] = 'Q'          // @place
			cols[col] = true               // @place
			diagonals[row-col+n-1] = true  // @place
			antidiagonals[row+col] = true  // @place
			backtrack(row + 1)             // @explore
			board[row][col] = '.'          // @backtrack
			cols[col] = false              // @backtrack
			diagonals[row-col+n-1] = false // @backtrack
			antidiagonals[row+col] = false // @backtrack
		}
	}

	backtrack(0) // @start
	return solutions
}

func rows(board [][]byte) (text []string) {
	for _, r := range board {
		text = append(text, string(r))
	}
	return text
}
