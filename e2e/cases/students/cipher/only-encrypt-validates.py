# Fails: validation exact
# Decryption takes any offset without asking again.
option = 0
while option != 4:
    print('*** Menu ***\n')
    print('1. Encrypt string\n2. Decrypt string\n3. Brute force decryption\n4. Quit\n')
    option = int(input('What would you like to do [1,2,3,4]? '))
    while option < 1 or option > 4:
        option = int(input('Invalid choice, please enter 1, 2, 3 or 4: '))

    if option == 1:
        message = input('Please enter string to encrypt: ')
        key = int(input('Please enter offset value (1 to 94): '))
        while key < 1 or key > 94:
            key = int(input('Please enter offset value (1 to 94): '))
        result = ''  # start the encrypted string
        for c in message:
            code = ord(c)
            if code >= 32 and code <= 126:
                code = code + key
                if code > 126:
                    code = code - 95
            result = result + chr(code)
        print('Encrypted string: ' + result)

    elif option == 2:
        message = input('Please enter string to decrypt: ')
        back = int(input('Please enter offset value (1 to 94): '))
        result = ''
        for c in message:
            code = ord(c)
            if code >= 32 and code <= 126:
                code = code - back
                if code < 32:
                    code = code + 95
            result = result + chr(code)
        print('Decrypted string: ' + result)

    elif option == 3:
        message = input('Please enter string to decrypt: ')
        n = 1
        while n <= 94:
            result = ''
            for c in message:
                code = ord(c)
                if code >= 32 and code <= 126:
                    code = code - n
                    if code < 32:
                        code = code + 95
                result = result + chr(code)
            print('Offset: {}, Decrypted string: {}'.format(n, result))
            n = n + 1
    print()

print('Goodbye.')
