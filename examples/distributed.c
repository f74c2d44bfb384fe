/* ScaLAPACK's psgemm and pstrmm on matrices spread over all ranks, checked and timed. Nothing in it names myBLAS.
 *
 *   mpirun -n 4 distributed [order [block]]
 */
#include <float.h>
#include <math.h>
#include <mpi.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* ScaLAPACK has no C header. */
void Cblacs_get(int context, int what, int* value);
void Cblacs_gridinit(int* context, const char* order, int rows, int cols);
void Cblacs_gridinfo(int context, int* rows, int* cols, int* row, int* col);
void Cblacs_gridexit(int context);
int numroc_(const int* n, const int* block, const int* process, const int* first_process, const int* processes);
void descinit_(int* descriptor, const int* m, const int* n, const int* row_block, const int* col_block,
               const int* first_row, const int* first_col, const int* context, const int* ld, int* info);
void psgemm_(const char* transa, const char* transb, const int* m, const int* n, const int* k, const float* alpha,
             const float* a, const int* ia, const int* ja, const int* desca, const float* b, const int* ib,
             const int* jb, const int* descb, const float* beta, float* c, const int* ic, const int* jc,
             const int* descc);
void pstrmm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
             const float* alpha, const float* a, const int* ia, const int* ja, const int* desca, float* b,
             const int* ib, const int* jb, const int* descb);
/* The number of terms that PBLAS hands to each local product. Its default of 32 would starve a GPU. */
int pilaenv_(const int* context, const char* precision);

enum { MATRIX_A, MATRIX_B };
enum { SAMPLES_PER_RANK = 64, LARGEST_ERROR = 64 /* In units of roundoff, relative to |A||B|. */ };

static int block = 512;

int pilaenv_(const int* context, const char* precision) {
  (void)context, (void)precision;
  return block;
}

/* This rank's share of the rows, or of the columns: every `processes`-th block. */
typedef struct {
  int process, processes, count;
} Axis;

typedef struct {
  int order, context, descriptor[9];
  Axis rows, cols;
} Grid;

static int global_index(Axis axis, int local) {
  return (local / block * axis.processes + axis.process) * block + local % block;
}

static Grid make_grid(int order) {
  const int zero = 0;
  int ranks, shape[2] = {0, 0}, info;
  Grid grid = {.order = order};
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  MPI_Dims_create(ranks, 2, shape);
  Cblacs_get(0, 0, &grid.context);
  Cblacs_gridinit(&grid.context, "Row", shape[1], shape[0]);
  Cblacs_gridinfo(grid.context, &grid.rows.processes, &grid.cols.processes, &grid.rows.process, &grid.cols.process);
  grid.rows.count = numroc_(&order, &block, &grid.rows.process, &zero, &grid.rows.processes);
  grid.cols.count = numroc_(&order, &block, &grid.cols.process, &zero, &grid.cols.processes);
  const int ld = grid.rows.count > 0 ? grid.rows.count : 1;
  descinit_(grid.descriptor, &order, &order, &block, &block, &zero, &zero, &grid.context, &ld, &info);
  return grid;
}

/* A hash of the position, in [-1, 1), so that any rank can check any entry of a product. */
static float entry(int matrix, int i, int j) {
  uint64_t bits = ((uint64_t)i << 33 | (uint64_t)j << 1 | (uint64_t)matrix) + 1;
  for (int round = 0; round < 3; ++round) bits = (bits ^ bits >> 29) * 0x9E3779B97F4A7C15U;
  return (float)(bits >> 40) * 0x1p-23F - 1;
}

static float* local_part(const Grid* grid, int matrix) {
  float* part = calloc((size_t)grid->rows.count * grid->cols.count + 1, sizeof(float));
  if (!part) {
    perror("distributed");
    MPI_Abort(MPI_COMM_WORLD, 1);
  }
  for (int j = 0; j < grid->cols.count; ++j) {
    for (int i = 0; i < grid->rows.count; ++i) {
      part[i + (size_t)j * grid->rows.count] = entry(matrix, global_index(grid->rows, i), global_index(grid->cols, j));
    }
  }
  return part;
}

/* The largest error among sampled entries of A B, or of lower(A) B, on all ranks. */
static double largest_error(const Grid* grid, const float* product, int lower) {
  double largest = 0;
  for (int sample = 0; sample < SAMPLES_PER_RANK && grid->rows.count > 0 && grid->cols.count > 0; ++sample) {
    const int row = rand() % grid->rows.count, col = rand() % grid->cols.count;
    const int i = global_index(grid->rows, row), j = global_index(grid->cols, col);
    double sum = 0, magnitude = DBL_MIN;
    for (int k = 0; k < (lower ? i + 1 : grid->order); ++k) {
      const double term = (double)entry(MATRIX_A, i, k) * entry(MATRIX_B, k, j);
      sum += term;
      magnitude += fabs(term);
    }
    const double error = fabs(product[row + (size_t)col * grid->rows.count] - sum) / (magnitude * FLT_EPSILON / 2);
    largest = isnan(error) ? INFINITY : fmax(largest, error);
  }
  MPI_Allreduce(MPI_IN_PLACE, &largest, 1, MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);
  return largest;
}

static double time_on_all_ranks(void) {
  MPI_Barrier(MPI_COMM_WORLD);
  return MPI_Wtime();
}

static int report(const Grid* grid, const char* routine, double flops, double seconds, double error) {
  const int passed = error <= LARGEST_ERROR;
  if (grid->rows.process == 0 && grid->cols.process == 0) {
    printf("%s of order %d on %d x %d ranks: %.1f GFLOP/s, error %.2f u: %s\n", routine, grid->order,
           grid->rows.processes, grid->cols.processes, flops / seconds * 1e-9, error, passed ? "pass" : "FAIL");
  }
  return passed;
}

static int multiply(int n) {
  const int first = 1;
  const float one = 1, zero = 0;
  const Grid grid = make_grid(n);
  const int* d = grid.descriptor;
  float *a = local_part(&grid, MATRIX_A), *b = local_part(&grid, MATRIX_B), *c = local_part(&grid, MATRIX_B);

  double start = 0;
  for (int run = 0; run < 2; ++run) { /* The first run pays for starting threads and the GPU. */
    start = time_on_all_ranks();
    psgemm_("N", "N", &n, &n, &n, &one, a, &first, &first, d, b, &first, &first, d, &zero, c, &first, &first, d);
  }
  const double middle = time_on_all_ranks();
  pstrmm_("L", "L", "N", "N", &n, &n, &one, a, &first, &first, d, b, &first, &first, d);
  const double end = time_on_all_ranks();

  int passed = report(&grid, "psgemm", 2.0 * n * n * n, middle - start, largest_error(&grid, c, 0));
  passed &= report(&grid, "pstrmm", 1.0 * n * n * n, end - middle, largest_error(&grid, b, 1));
  free(a);
  free(b);
  free(c);
  Cblacs_gridexit(grid.context);
  return passed;
}

static int positive_number(const char* text) {
  char* end;
  const long value = strtol(text, &end, 10);
  return *end == '\0' && value > 0 && value <= INT32_MAX ? (int)value : 0;
}

int main(int argc, char** argv) {
  const int order = argc > 1 ? positive_number(argv[1]) : 4096;
  if (argc > 2) block = positive_number(argv[2]);
  if (argc > 3 || order == 0 || block == 0) {
    fprintf(stderr, "usage: %s [order [block]], both positive whole numbers\n", argv[0]);
    return 2;
  }
  MPI_Init(&argc, &argv);
  const int passed = multiply(order);
  MPI_Finalize();
  return passed ? 0 : 1;
}
