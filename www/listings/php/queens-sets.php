<?php

class Solution {
  private int $n;
  private array $solutions, $board;
  private array $cols, $diagonals, $antidiagonals;

  public function solveNQueens(int $n): array {
    $this->n = $n;
    $this->solutions = [];
    $this->board = array_fill(0, $n, str_repeat('.', $n));
    $this->cols = [];
    $this->diagonals = [];
    $this->antidiagonals = [];
    $this->backtrack(0); // @start
    return $this->solutions;
  }

  private function backtrack(int $row): void {
    if ($row === $this->n) {
      $this->solutions[] = $this->board; // @solution
      return;
    }
    for ($col = 0; $col < $this->n; $col++) {
      if (isset($this->cols[$col])) // @column
        continue;
      if (isset($this->diagonals[$row - $col])) // @diagonal
        continue;
      if (isset($this->antidiagonals[$row + $col])) // @antidiagonal
        continue;
      $this->board[$row][$col] = 'Q'; // @place
      $this->cols[$col] = true; // @place
      $this->diagonals[$row - $col] = true; // @place
      $this->antidiagonals[$row + $col] = true; // @place
      $this->backtrack($row + 1); // @explore
      $this->board[$row][$col] = '.'; // @backtrack
      unset($this->cols[$col]); // @backtrack
      unset($this->diagonals[$row - $col]); // @backtrack
      unset($this->antidiagonals[$row + $col]); // @backtrack
    }
  }
}
