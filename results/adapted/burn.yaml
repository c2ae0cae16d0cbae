# Written by benchmarks/adapt.py.
model.albert:
  fixed: []
  runs: true
model.bert-dynamo-rewritten:
  fixed: []
  runs: true
model.bert-fixed:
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
model.bert-optimized:
  fixed: []
  runs: true
model.conformer:
  fixed: []
  runs: true
model.convbert:
  fixed: []
  runs: true
model.distilbert-int8:
  fixed: []
  runs: true
model.efficientnet-qdq:
  fixed: []
  runs: true
model.falcon:
  fixed: []
  runs: true
model.fasterrcnn:
  fixed: []
  runs: true
model.gpt2:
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
model.gptj:
  fixed: []
  runs: true
model.gradientboosting:
  fixed: []
  runs: true
model.gru-keras:
  fixed: []
  runs: false
model.knn:
  fixed: []
  runs: true
model.lightgbm:
  fixed: []
  runs: false
model.lightgbm-regressor:
  fixed: []
  runs: true
model.llama:
  fixed: []
  runs: true
model.llama-cache-dynamo-int4:
  fixed: []
  runs: true
model.llama-cache-dynamo-rewritten:
  fixed: []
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
  fixed: [sequence_length, kv_cache_dim]
  runs: true
model.logistic:
  fixed: []
  runs: false
model.lstm-fixed-float16:
  fixed: []
  runs: true
model.lstm-keras:
  fixed: []
  runs: true
model.marian:
  fixed: []
  runs: true
model.mistral-cache:
  fixed: []
  runs: true
model.mlp:
  fixed: []
  runs: true
model.mobilebert:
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
model.qwen2-cache-int4:
  fixed: []
  runs: true
model.qwen3-cache-float16:
  fixed: []
  runs: true
model.qwen3-genai:
  fixed: [sequence_length, kv_cache_dim]
  runs: true
model.qwen3-genai-int4:
  fixed: [sequence_length, kv_cache_dim]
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
model.retinanet:
  fixed: []
  runs: true
model.ridge:
  fixed: []
  runs: true
model.roberta-fused:
  fixed: []
  runs: true
model.roberta-int4:
  fixed: []
  runs: true
model.roformer:
  fixed: []
  runs: true
model.starcoder2-cache:
  fixed: []
  runs: true
model.svm:
  fixed: []
  runs: true
model.svm-regressor:
  fixed: []
  runs: true
model.t5-int8:
  fixed: []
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
model.unet-keras:
  fixed: []
  runs: true
model.vit-float16:
  fixed: []
  runs: true
model.vit-fused:
  fixed: []
  runs: true
model.vit-int8:
  fixed: []
  runs: true
model.wavlm:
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
