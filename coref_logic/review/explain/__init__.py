"""Why a link was made, and why another was not."""
