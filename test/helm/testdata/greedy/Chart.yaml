apiVersion: v2
name: greedy
description: Loops, and doubles a text at each turn.
version: 1.0.0
