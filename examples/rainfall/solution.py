def read_lines():
    while True:
        try:
            with open(input("Which file? ")) as file:
                return file.readlines()[1:]
        except FileNotFoundError:
            print("There is no such file.")


readings = {}
for line in read_lines():
    day, mm = line.strip().split(",")
    if mm != "?":
        readings[day] = float(mm)

total = sum(readings.values())
print(f"Total: {total:.1f} mm")
print(f"Mean: {total / len(readings):.2f} mm")

with open("wet.txt", "w") as file:
    for day, mm in readings.items():
        if mm >= 5:
            file.write(f"Day {day}: {mm} mm\n")
