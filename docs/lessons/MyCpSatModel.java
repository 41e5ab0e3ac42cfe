import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.IntVar;

class MyCpSatModel {
    void post(CpModel model, IntVar[][] cells) {
        for (int i = 0; i < 9; i++) {
            IntVar[] row = new IntVar[9];
            IntVar[] column = new IntVar[9];
            IntVar[] box = new IntVar[9];
            for (int j = 0; j < 9; j++) {
                row[j] = cells[i][j];
                column[j] = cells[j][i];
                box[j] = cells[i / 3 * 3 + j / 3][i % 3 * 3 + j % 3];
            }
            model.addAllDifferent(row);
            model.addAllDifferent(column);
            model.addAllDifferent(box);
        }
    }
}
