# Written by benchmarks/adapt.py.
model.bert-dynamo-rewritten:
  fixed: []
  runs: true
model.bert-fused:
  fixed: []
  runs: true
model.bert-fused-int8:
  fixed: []
  runs: true
model.bert-optimized:
  fixed: []
  runs: true
model.dinov2:
  fixed: [height, width]
  runs: true
model.fasterrcnn:
  fixed: []
  runs: true
model.gpt2-cache-optimized:
  fixed: []
  runs: true
model.gradientboosting:
  fixed: []
  runs: true
model.knn:
  fixed: []
  runs: false
model.lightgbm:
  fixed: []
  runs: false
model.lightgbm-regressor:
  fixed: []
  runs: true
model.logistic:
  fixed: []
  runs: false
model.mlp:
  fixed: []
  runs: true
model.mobilenetv2-optimized:
  fixed: []
  runs: true
model.mobilenetv2-qlinear:
  fixed: []
  runs: true
model.naivebayes:
  fixed: []
  runs: true
model.r2plus1d:
  fixed: []
  runs: false
model.randomforest:
  fixed: []
  runs: true
model.resnet-optimized:
  fixed: []
  runs: true
model.resnet-qlinear:
  fixed: []
  runs: true
model.ridge:
  fixed: []
  runs: true
model.rnn:
  fixed: []
  runs: true
model.svm:
  fixed: []
  runs: true
model.svm-regressor:
  fixed: []
  runs: true
model.vae-dynamo:
  fixed: []
  runs: true
model.xgboost:
  fixed: []
  runs: true
model.xgboost-regressor:
  fixed: []
  runs: true
model.yolos:
  fixed: []
  runs: true
