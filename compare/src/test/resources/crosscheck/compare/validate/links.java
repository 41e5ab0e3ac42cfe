class Solution {
    static class Node {
        Node left = this, right = this, up = this, down = this, head = this;
        int size, choice;
    }

    final Node root = new Node();

    public void solveSudoku(char[][] board) {
        Node[] heads = new Node[324];
        for (int i = 0; i < 324; i++) heads[i] = beside(root, new Node());
        for (int choice = 0; choice < 729; choice++) {
            int r = choice / 81, c = choice / 9 % 9, d = choice % 9;
            if (board[r][c] != '.' && board[r][c] != '1' + d) continue;
            Node first = null;
            for (int i : new int[] {r * 9 + c, 81 + r * 9 + d, 162 + c * 9 + d, 243 + (r / 3 * 3 + c / 3) * 9 + d}) {
                Node node = new Node();
                node.choice = choice;
                node.down = node.head = heads[i];
                node.up = heads[i].up;
                node.up.down = heads[i].up = node;
                heads[i].size++;
                first = first == null ? node : beside(first, node);
            }
        }
        search(board);
    }

    static Node beside(Node first, Node node) {
        node.right = first;
        node.left = first.left;
        return node.left.right = first.left = node;
    }

    boolean search(char[][] board) {
        if (root.right == root) return true;
        Node best = root.right;
        for (Node head = best; head != root; head = head.right) if (head.size < best.size) best = head;
        cover(best);
        for (Node row = best.down; row != best; row = row.down) {
            for (Node node = row.right; node != row; node = node.right) cover(node.head);
            if (search(board)) {
                board[row.choice / 81][row.choice / 9 % 9] = (char) ('1' + row.choice % 9);
                return true;
            }
            for (Node node = row.left; node != row; node = node.left) uncover(node.head);
        }
        uncover(best);
        return false;
    }

    static void cover(Node head) {
        head.left.right = head.right;
        head.right.left = head.left;
        for (Node row = head.down; row != head; row = row.down) {
            for (Node node = row.right; node != row; node = node.right) {
                node.up.down = node.down;
                node.down.up = node.up;
                node.head.size--;
            }
        }
    }

    static void uncover(Node head) {
        for (Node row = head.up; row != head; row = row.up) {
            for (Node node = row.left; node != row; node = node.left) {
                node.up.down = node.down.up = node;
                node.head.size++;
            }
        }
        head.left.right = head.right.left = head;
    }
}
