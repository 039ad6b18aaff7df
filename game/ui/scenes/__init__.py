"""The screens. They reach each other only through `routes`."""
