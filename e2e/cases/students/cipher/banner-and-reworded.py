# Fails: exact
# It is right, with a banner that has digits, misspelt prompts, results beside their labels, a crash on an answer that is no number and a last press of Enter.
print('Caesar cipher v2.0, assignment 2, student 110234567')

option = 0
while option != 4:
    print('*** Menu ***\n')
    print('1. Encrypt string\n2. Decrypt string\n3. Brute force decryption\n4. Quit\n')
    option = int(input('Your choise (1-4): '))
    while option < 1 or option > 4:
        option = int(input('Invalid choice, please enter 1, 2, 3 or 4: '))

    if option == 1:
        message = input('Mesage to encrypt: ')
        key = int(input('Ofset, 1-94: '))
        while key < 1 or key > 94:
            key = int(input('Ofset, 1-94: '))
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
        message = input('Mesage to decrypt: ')
        back = int(input('Ofset, 1-94: '))
        while back < 1 or back > 94:
            back = int(input('Ofset, 1-94: '))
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
        message = input('Mesage to decrypt: ')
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
            print('Offset {}: {}'.format(n, result))
            n = n + 1
    print()

print('Goodbye.')
input('Press Enter to close')
