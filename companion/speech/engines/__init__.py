"""The speech engines and screen readers that can say a sentence."""
