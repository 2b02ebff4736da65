<?php

class Solution {
  private int $n;
  private array $solutions, $board;

  public function solveNQueens(int $n): array {
    $this->n = $n;
    $this->solutions = [];
    $this->board = array_fill(0, $n, str_repeat('.', $n));
    $this->backtrack(0, 0, 0, 0); // @start
    return $this->solutions;
  }

  private function backtrack(
    int $row, int $cols, int $diagonals, int $antidiagonals
  ): void {
    if ($row === $this->n) {
      $this->solutions[] = $this->board; // @solution
      return;
    }
    $attacked = $cols | $diagonals | $antidiagonals;
    $available = ~$attacked & ((1 << $this->n) - 1);
    while ($available !== 0) {
      $bit = $available & -$available; // @place
      $col = strlen(decbin($bit)) - 1;
      $this->board[$row][$col] = 'Q'; // @place
      $this->backtrack( // @explore
        $row + 1,
        $cols | $bit,
        ($diagonals | $bit) << 1,
        ($antidiagonals | $bit) >> 1
      );
      $this->board[$row][$col] = '.'; // @backtrack
      $available ^= $bit; // @backtrack
    }
  }
}
