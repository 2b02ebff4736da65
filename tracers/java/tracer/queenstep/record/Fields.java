package queenstep.record;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The fields that can be shown: all of the program's own, and the JDK's public ones. */
final class Fields {

    private static final ClassValue<List<Field>> OF_INSTANCES = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            var fields = new ArrayList<Field>();
            if (type.getSuperclass() != null) fields.addAll(get(type.getSuperclass()));
            fields.addAll(declared(type, false));
            return fields;
        }
    };

    private Fields() {}

    static List<Field> ofInstance(Object object) {
        return OF_INSTANCES.get(object.getClass());
    }

    static List<Field> ofClass(Class<?> type) {
        return declared(type, true);
    }

    static Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static List<Field> declared(Class<?> type, boolean isStatic) {
        return Stream.of(type.getDeclaredFields())
            .filter(field -> Modifier.isStatic(field.getModifiers()) == isStatic)
            .filter(field -> !field.isSynthetic() && !field.isEnumConstant())
            .filter(field -> !field.getName().equals("$isWatched") && field.trySetAccessible())
            .toList();
    }
}
