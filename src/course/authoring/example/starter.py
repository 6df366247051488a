def price(age):
    pass  # Return what one ticket costs.


# Ask for the ages here.
