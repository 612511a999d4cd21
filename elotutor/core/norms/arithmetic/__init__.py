"""The Title Regulations (B.01), 1.4. Read `scores`, `judging`, `routes`, `setting`, `decision`."""
