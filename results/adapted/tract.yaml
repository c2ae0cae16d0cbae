# Written by benchmarks/adapt.py.
model.bart:
  fixed: [sequence]
  runs: true
model.bert:
  fixed: []
  runs: true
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
model.bert-int8:
  fixed: []
  runs: true
model.bert-opset23:
  fixed: []
  runs: true
model.bert-optimized:
  fixed: []
  runs: true
model.bloom:
  fixed: []
  runs: true
model.clip:
  fixed: []
  runs: true
model.conformer:
  fixed: [samples]
  runs: true
model.dinov2:
  fixed: [height, width]
  runs: true
model.distilbert:
  fixed: []
  runs: true
model.distilbert-int8:
  fixed: []
  runs: true
model.efficientnet-float16:
  fixed: []
  runs: true
model.electra:
  fixed: []
  runs: true
model.fasterrcnn:
  fixed: []
  runs: false
model.gemma-cache:
  fixed: []
  runs: true
model.gpt2-cache:
  fixed: []
  runs: true
model.gpt2-cache-int8:
  fixed: []
  runs: true
model.gpt2-cache-optimized:
  fixed: []
  runs: true
model.gpt2-float16:
  fixed: []
  runs: true
model.gptneox-cache:
  fixed: []
  runs: true
model.gradientboosting:
  fixed: []
  runs: true
model.gru-keras:
  fixed: []
  runs: false
model.kmeans:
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
model.llama-cache:
  fixed: []
  runs: true
model.llama-cache-dynamo:
  fixed: []
  runs: true
model.llama-cache-dynamo-int4:
  fixed: []
  runs: true
model.llama-cache-dynamo-rewritten:
  fixed: [batch, sequence]
  runs: true
model.llama-cache-float16:
  fixed: []
  runs: true
model.llama-cache-int4:
  fixed: []
  runs: true
model.llama-cache-int8:
  fixed: []
  runs: true
model.llama-cache-opset23:
  fixed: []
  runs: true
model.llama-genai:
  fixed: [batch_size, sequence_length, past_sequence_length, kv_cache_dim]
  runs: true
model.logistic:
  fixed: []
  runs: false
model.lstm:
  fixed: [batch]
  runs: true
model.lstm-keras:
  fixed: [unk__1209, unk__1210]
  runs: true
model.mlp:
  fixed: []
  runs: true
model.mobilenetv2-float16:
  fixed: []
  runs: true
model.mobilenetv2-optimized:
  fixed: []
  runs: true
model.mobilenetv2-qlinear:
  fixed: []
  runs: true
model.modernbert:
  fixed: []
  runs: true
model.mpnet:
  fixed: []
  runs: true
model.naivebayes:
  fixed: []
  runs: true
model.opt:
  fixed: []
  runs: true
model.phi-cache:
  fixed: []
  runs: true
model.qwen2-cache:
  fixed: []
  runs: true
model.qwen2-cache-int4:
  fixed: []
  runs: true
model.qwen3-cache:
  fixed: []
  runs: true
model.qwen3-cache-float16:
  fixed: []
  runs: true
model.qwen3-genai:
  fixed: [batch_size, sequence_length, past_sequence_length, kv_cache_dim]
  runs: true
model.qwen3-genai-int4:
  fixed: [batch_size, sequence_length, past_sequence_length, kv_cache_dim]
  runs: true
model.randomforest:
  fixed: []
  runs: true
model.resnet-float16:
  fixed: []
  runs: true
model.resnet-optimized:
  fixed: []
  runs: true
model.resnet-qlinear:
  fixed: []
  runs: true
model.retinanet:
  fixed: []
  runs: false
model.ridge:
  fixed: []
  runs: true
model.roberta:
  fixed: []
  runs: true
model.roberta-fused:
  fixed: []
  runs: true
model.roberta-int4:
  fixed: []
  runs: true
model.segformer:
  fixed: [height, width]
  runs: true
model.svm:
  fixed: []
  runs: true
model.svm-regressor:
  fixed: []
  runs: true
model.t5:
  fixed: [sequence]
  runs: true
model.t5-int8:
  fixed: [sequence]
  runs: true
model.transformer-keras:
  fixed: [unk__2296, unk__2297]
  runs: true
model.transformer-keras-fixed:
  fixed: []
  runs: true
model.unet-float16:
  fixed: []
  runs: true
model.vit-float16:
  fixed: []
  runs: true
model.vit-opset23:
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
