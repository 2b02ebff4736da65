<?php

class Solution {
  private int $n;
  private array $solutions, $board;
  private array $cols, $diagonals, $antidiagonals;

  public function solveNQueens(int $n): array {
    $this->n = $n;
    $this->solutions = [];
    $this->board = array_fill(0, $n, str_repeat('.', $n));
    $this->cols = array_fill(0, $n, false);
    $this->diagonals = array_fill(0, 2 * $n - 1, false);
    $this->antidiagonals = array_fill(0, 2 * $n - 1, false);
    $this->backtrack(0); // @start
    return $this->solutions;
  }

  private function backtrack(int $row): void {
    if ($row === $this->n) {
      $this->solutions[] = $this->board; // @solution
      return;
    }
    for ($col = 0; $col < $this->n; $col++) {
      $diagonal = $row - $col + $this->n - 1;
      if ($this->cols[$col]) continue; // @column
      if ($this->diagonals[$diagonal]) continue; // @diagonal
      if ($this->antidiagonals[$row + $col]) continue; // @antidiagonal
      $this->board[$row][$col] = 'Q'; // @place
      $this->cols[$col] = true; // @place
      $this->diagonals[$diagonal] = true; // @place
      $this->antidiagonals[$row + $col] = true; // @place
      $this->backtrack($row + 1); // @explore
      $this->board[$row][$col] = '.'; // @backtrack
      $this->cols[$col] = false; // @backtrack
      $this->diagonals[$diagonal] = false; // @backtrack
      $this->antidiagonals[$row + $col] = false; // @backtrack
    }
  }
}
