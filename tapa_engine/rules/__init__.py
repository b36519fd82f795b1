"""The protocol for rules, and the rules that two or more families share."""
