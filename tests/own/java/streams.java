class Solution {
    public int totalNQueens(int n) {
        return (int) boards(n, List.of()).count();
    }

    static Stream<List<Integer>> boards(int n, List<Integer> cols) {
        if (cols.size() == n) return Stream.of(cols);
        return IntStream.range(0, n).parallel()
            .filter(col -> IntStream.range(0, cols.size()).allMatch(row ->
                cols.get(row) != col && Math.abs(cols.get(row) - col) != cols.size() - row))
            .mapToObj(col -> Stream.concat(cols.stream(), Stream.of(col)).toList())
            .flatMap(longer -> boards(n, longer));
    }
}
