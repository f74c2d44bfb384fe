"""Importing this makes threadpoolctl list and limit myBLAS."""

from threadpoolctl import LibController, register

from myblas import _native


class Controller(LibController):
    user_api = "blas"
    internal_api = "myblas"
    filename_prefixes = ("libmyblas.so",)

    def get_num_threads(self) -> int:
        return int(self.dynlib.myblas_get_num_threads())

    def set_num_threads(self, num_threads: int) -> None:
        self.dynlib.myblas_set_num_threads(num_threads)

    def get_version(self) -> str:
        return _native.version


register(Controller)
