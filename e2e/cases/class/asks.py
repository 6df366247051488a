input("Stay or switch? ")
