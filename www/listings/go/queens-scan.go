package main

import "bytes"

func solveNQueens(n int) [][]string {
	solutions := [][]string{}
	board := make([][]byte, n)
	for r := range board {
		board[r] = bytes.Repeat([]byte("."), n)
	}

	var backtrack func(row int)
	backtrack = func(row int) {
		if row == n {
			solutions = append(solutions, rows(board)) // @solution
			return
		}
		for col := range n {
			if !isSafe(board, row, col) {
				continue
			}
			board[row][col] = 'Q' // @place
			backtrack(row + 1)    // @explore
			board[row][col] = '.' // @backtrack
		}
	}

	backtrack(0) // @start
	return solutions
}

func isSafe(board [][]byte, row, col int) bool {
	for d := 1; d <= row; d++ {
		if board[row-d][col] == 'Q' { // @column
			return false
		}
	}
	for d := 1; d <= row && d <= col; d++ {
		if board[row-d][col-d] == 'Q' { // @diagonal
			return false
		}
	}
	for d := 1; d <= row && col+d < len(board); d++ {
		if board[row-d][col+d] == 'Q' { // @antidiagonal
			return false
		}
	}
	return true
}

func rows(board [][]byte) (text []string) {
	for _, r := range board {
		text = append(text, string(r))
	}
	return text
}
