<?php

class Solution {
  private int $n;
  private array $solutions, $board;

  public function solveNQueens(int $n): array {
    $this->n = $n;
    $this->solutions = [];
    $this->board = array_fill(0, $n, str_repeat('.', $n));
    $this->backtrack(0); // @start
    return $this->solutions;
  }

  private function backtrack(int $row): void {
    if ($row === $this->n) {
      $this->solutions[] = $this->board; // @solution
      return;
    }
    for ($col = 0; $col < $this->n; $col++) {
      if (!$this->isSafe($row, $col)) continue;
      $this->board[$row][$col] = 'Q'; // @place
      $this->backtrack($row + 1); // @explore
      $this->board[$row][$col] = '.'; // @backtrack
    }
  }

  private function isSafe(int $row, int $col): bool {
    for ($d = 1; $d <= $row; $d++)
      if ($this->board[$row - $d][$col] === 'Q') // @column
        return false;
    for ($d = 1; $d <= $row && $d <= $col; $d++)
      if ($this->board[$row - $d][$col - $d] === 'Q') // @diagonal
        return false;
    for ($d = 1; $d <= $row && $col + $d < $this->n; $d++)
      if ($this->board[$row - $d][$col + $d] === 'Q') // @antidiagonal
        return false;
    return true;
  }
}
