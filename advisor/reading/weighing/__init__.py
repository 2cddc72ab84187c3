"""The rules' reading of a turn, weighed against the others that its places and dates allow.

`looks`, `rows` and `replans` list the readings. `claims` says what each asserts, `cues` what the turn shows,
`network` what a claim is then worth, and `choice` adds that up. `python -m training` fits the network.
"""
