# Fails: decrypt brute-force validation exact
# Stops after stage 2, and quotes its result.
while True:
    print("MENU")
    print("1) encript")
    print("2) decript")
    print("3) brute force")
    print("4) exit")
    c = input("pick one: ")
    if c == "1":
        s = input("text: ")
        k = int(input("key: "))
        new = ""
        for x in s:
            code = ord(x) + k
            if code > 126:
                code = code - 95
            new = new + chr(code)
        print("'" + s + "' moved by", k, "is '" + new + "'")
    elif c == "4":
        break
    else:
        print("not done yet")
