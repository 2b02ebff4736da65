package queenstep.run;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Array;
import java.lang.reflect.Executable;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Stack;

/** Gives an order's numbers, strings and lists the types that a method asks for. */
final class Arguments {

    private static final class Misfit extends Exception {}

    private Arguments() {}

    /** Null if they do not fit. */
    static Object[] fit(List<?> given, Executable callee) {
        Type[] types = callee.getGenericParameterTypes();
        if (types.length != given.size()) return null;
        var arguments = new Object[types.length];
        try {
            for (int at = 0; at < types.length; at++) arguments[at] = as(types[at], given.get(at));
        } catch (Misfit misfit) {
            return null;
        }
        return arguments;
    }

    private static Object as(Type type, Object value) throws Misfit {
        if (type instanceof ParameterizedType generic && value instanceof List<?> members) {
            return collection(raw(type), generic.getActualTypeArguments()[0], members);
        }
        Class<?> wanted = raw(type);
        if (wanted.isInstance(value)) return value;
        if (value instanceof Integer number) return number(wanted, number);
        if (value instanceof String text && text.length() == 1) return letter(
            wanted,
            text.charAt(0)
        );
        if (value instanceof List<?> members) {
            if (wanted.isArray()) return array(wanted.getComponentType(), members);
            boolean areLetters = members.stream().allMatch(String.class::isInstance);
            if (wanted == String.class && areLetters) {
                return members.stream().map(String::valueOf).collect(joining());
            }
        }
        throw new Misfit();
    }

    private static Class<?> raw(Type type) {
        if (type instanceof ParameterizedType generic) return raw(generic.getRawType());
        return type instanceof Class<?> plain ? plain : Object.class;
    }

    private static Object number(Class<?> wanted, int number) throws Misfit {
        if (wanted == int.class || wanted == Integer.class) return number;
        if (wanted == long.class || wanted == Long.class) return (long) number;
        if (wanted == short.class) return (short) number;
        if (wanted == byte.class) return (byte) number;
        throw new Misfit();
    }

    /** A Sudoku may be a grid of numbers, with 0 for an empty cell. */
    private static Object letter(Class<?> wanted, char letter) throws Misfit {
        if (wanted == char.class || wanted == Character.class) return letter;
        if (letter != '.' && !Character.isDigit(letter)) throw new Misfit();
        return number(wanted, letter == '.' ? 0 : letter - '0');
    }

    private static Object array(Class<?> memberType, List<?> members) throws Misfit {
        Object array = Array.newInstance(memberType, members.size());
        for (int at = 0; at < members.size(); at++) Array.set(
            array,
            at,
            as(memberType, members.get(at))
        );
        return array;
    }

    private static Object collection(Class<?> wanted, Type memberType, List<?> members)
        throws Misfit {
        List<Collection<Object>> kinds = List.of(
            new ArrayList<>(),
            new LinkedList<>(),
            new Stack<>(),
            new HashSet<>()
        );
        var collection = kinds
            .stream()
            .filter(wanted::isInstance)
            .findFirst()
            .orElseThrow(Misfit::new);
        for (Object member : members) collection.add(as(memberType, member));
        return collection;
    }
}
