"""Reception on the phone. Only `stream` imports Pipecat."""
