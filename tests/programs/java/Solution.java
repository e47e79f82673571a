class Solution {
    public List<List<String>> solveNQueens(int n) {
        char[][] board = new char[n][n];
        for (char[] line : board) {
            Arrays.fill(line, '.');
        }
        List<List<String>> result = new ArrayList<>();
        backtrack(board, 0, result);
        return result;
    }

    private void backtrack(char[][] board, int row, List<List<String>> result) {
        if (row == board.length) {
            List<String> lines = new ArrayList<>();
            for (char[] line : board) {
                lines.add(new String(line));
            }
            result.add(lines);
            return;
        }
        for (int col = 0; col < board.length; col++) {
            if (!isValid(board, row, col)) continue;
            board[row][col] = 'Q';
            backtrack(board, row + 1, result);
            board[row][col] = '.';
        }
    }

    private boolean isValid(char[][] board, int row, int col) {
        for (int i = 0; i < row; i++) {
            int reach = row - i;
            if (board[i][col] == 'Q') return false;
            if (col - reach >= 0 && board[i][col - reach] == 'Q') return false;
            if (col + reach < board.length && board[i][col + reach] == 'Q') return false;
        }
        return true;
    }
}
