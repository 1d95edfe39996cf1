"""Generates the client packages' types and methods from the OpenAPI document."""
