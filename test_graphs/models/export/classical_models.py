"""The models of scikit-learn, LightGBM and XGBoost, fitted to a small random table."""

from collections.abc import Sequence
from dataclasses import dataclass

import lightgbm
import numpy as np
import onnxmltools
import skl2onnx
import xgboost
from archive import Exported
from onnxmltools.convert.common.data_types import FloatTensorType
from sklearn import (
    cluster,
    decomposition,
    ensemble,
    impute,
    linear_model,
    naive_bayes,
    neighbors,
    neural_network,
    preprocessing,
    svm,
)
from sklearn.base import is_classifier, is_regressor
from sklearn.pipeline import make_pipeline

COLUMNS = 4
TREES = {"n_estimators": 4, "max_depth": 3}


@dataclass(frozen=True)
class Fitted:
    """A row of the table. Its number of rows is open, as these converters leave it."""

    name: str
    estimator: object
    opset: int
    maps: bool = False  # the probabilities come as a map for each row, which is the converters' default
    has_gaps: bool = False
    also: Sequence[str] = ()

    def export(self) -> Exported:
        np.random.seed(0)
        table, *data = (np.random.normal(size=(rows, COLUMNS)).astype(np.float32) for rows in (48, 9, 14))
        target = table @ np.random.normal(size=COLUMNS) + np.random.normal(size=len(table))
        for x in (table, *data) if self.has_gaps else ():
            x[::4, 1] = np.nan
        classifies = is_classifier(self.estimator)
        self.estimator.fit(table, np.digitize(target, np.quantile(target, [0.33, 0.66])) if classifies else target)
        exporter, types = "onnxmltools", [("input", FloatTensorType([None, COLUMNS]))]
        if isinstance(self.estimator, lightgbm.LGBMModel):
            model = onnxmltools.convert_lightgbm(
                self.estimator, self.name, types, target_opset=self.opset, zipmap=self.maps
            )
        elif isinstance(self.estimator, xgboost.XGBModel):
            model = onnxmltools.convert_xgboost(self.estimator, self.name, types, target_opset=self.opset)
        else:
            exporter, options = "skl2onnx", {"zipmap": self.maps} if classifies else None
            types = [("input", skl2onnx.common.data_types.FloatTensorType([None, COLUMNS]))]
            model = skl2onnx.convert_sklearn(self.estimator, self.name, types, target_opset=self.opset, options=options)
        task = "classification" if classifies else "regression" if is_regressor(self.estimator) else "transformation"
        return Exported(self.name, f"tabular {task}", exporter, model, [{"input": x} for x in data])


MODELS = [
    Fitted("logistic", make_pipeline(preprocessing.StandardScaler(), linear_model.LogisticRegression()), 17, maps=True),
    Fitted(
        "ridge",
        make_pipeline(impute.SimpleImputer(), preprocessing.PolynomialFeatures(), linear_model.Ridge()),
        15,
        has_gaps=True,
    ),
    Fitted("randomforest", ensemble.RandomForestClassifier(**TREES), 18),
    Fitted("gradientboosting", ensemble.GradientBoostingRegressor(**TREES), 17),
    Fitted("svm", svm.SVC(), 16),
    Fitted("svm-regressor", svm.SVR(), 19),
    Fitted("mlp", neural_network.MLPClassifier((12,), max_iter=20), 21),
    Fitted("knn", neighbors.KNeighborsRegressor(3), 18),
    Fitted("naivebayes", naive_bayes.GaussianNB(), 13),
    Fitted("kmeans", make_pipeline(decomposition.PCA(3), cluster.KMeans(3)), 20),
    Fitted("lightgbm", lightgbm.LGBMClassifier(**TREES, min_child_samples=4, verbose=-1), 15, maps=True),
    Fitted("lightgbm-regressor", lightgbm.LGBMRegressor(**TREES, min_child_samples=4, verbose=-1), 15, has_gaps=True),
    Fitted("xgboost", xgboost.XGBClassifier(**TREES), 15, has_gaps=True),
    Fitted("xgboost-regressor", xgboost.XGBRegressor(**TREES), 15),
]
