# Written by benchmarks/adapt.py.
model.bert-dynamo-rewritten:
  fixed: []
  runs: true
model.bert-fixed-qdq:
  fixed: []
  runs: true
model.bert-float16:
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
model.conformer:
  fixed: []
  runs: true
model.efficientnet-qdq:
  fixed: []
  runs: true
model.gpt2-cache-optimized:
  fixed: []
  runs: true
model.gpt2-float16:
  fixed: []
  runs: true
model.gradientboosting:
  fixed: []
  runs: true
model.knn:
  fixed: []
  runs: true
model.lightgbm:
  fixed: []
  runs: false
model.lightgbm-regressor:
  fixed: []
  runs: true
model.llama-cache-dynamo-rewritten:
  fixed: []
  runs: true
model.llama-genai:
  fixed: [kv_cache_dim]
  runs: true
model.logistic:
  fixed: []
  runs: false
model.lstm-keras:
  fixed: []
  runs: true
model.mlp:
  fixed: []
  runs: true
model.mobilenetv2-optimized:
  fixed: []
  runs: true
model.mobilenetv2-qdq:
  fixed: []
  runs: true
model.mobilenetv2-qlinear:
  fixed: []
  runs: true
model.mobilenetv3-dynamo-qdq:
  fixed: []
  runs: true
model.mobilenetv3-qdq:
  fixed: []
  runs: true
model.naivebayes:
  fixed: []
  runs: true
model.randomforest:
  fixed: []
  runs: true
model.resnet-optimized:
  fixed: []
  runs: true
model.resnet-qdq:
  fixed: []
  runs: true
model.resnet-qlinear:
  fixed: []
  runs: true
model.ridge:
  fixed: []
  runs: true
model.roberta-fused:
  fixed: []
  runs: true
model.segformer-dynamo:
  fixed: []
  runs: true
model.svm:
  fixed: []
  runs: true
model.svm-regressor:
  fixed: []
  runs: true
model.unet-float16:
  fixed: []
  runs: true
model.vit-float16:
  fixed: []
  runs: true
model.vit-fused:
  fixed: []
  runs: true
model.wav2vec2:
  fixed: []
  runs: true
model.wav2vec2-dynamo:
  fixed: []
  runs: true
model.wav2vec2-float16:
  fixed: []
  runs: true
model.wavlm:
  fixed: []
  runs: true
model.whisper:
  fixed: []
  runs: true
model.whisper-int8:
  fixed: []
  runs: true
model.xgboost:
  fixed: []
  runs: true
model.xgboost-regressor:
  fixed: []
  runs: true
