"""What a model's reply asks for, whatever format it drifted into. Plain text in, plain values out."""
