"""The desktop tool and its pages, by this computer's own clock."""
