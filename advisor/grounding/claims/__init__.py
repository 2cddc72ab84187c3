"""What a sentence claims, and of which days and hours. Nothing here knows whether it is true."""
