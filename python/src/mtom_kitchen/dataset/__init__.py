"""What `mtom export` writes, as pandas tables."""

from mtom_kitchen.dataset.dataset import Dataset, load_dataset
from mtom_kitchen.dataset.errors import DatasetError

__all__ = ["Dataset", "DatasetError", "load_dataset"]
